"""What the reader tells apart. The app takes these lists from the file that training writes."""

SHOWING: list[str] = """
    shopping_list pantry_list calendar_list calendar_today calendar_free calendar_clashes chores_list chores_overdue
    chores_history menu_show recipes_search recipes_show recipes_cook recipes_safe members_list memory_find
    automation_list knowledge_search files_list files_read files_search utility_calculate utility_convert
    utility_dice utility_translate
""".split()

CHANGING: list[str] = """
    shopping_add shopping_tick shopping_tick_all shopping_untick shopping_remove shopping_change shopping_clear
    shopping_clear_ticked pantry_out pantry_low pantry_have calendar_add calendar_remind calendar_change
    calendar_delete chores_add chores_done chores_skip chores_change chores_delete menu_plan menu_side menu_move menu_swap
    menu_remove menu_servings menu_fill menu_copy menu_shop recipes_add recipes_change recipes_delete recipes_import
    members_allergy members_diet members_other memory_save memory_forget automation_add automation_pause
    automation_resume automation_run automation_delete automation_move files_write files_append files_move files_delete undo
""".split()

# `elsewhere` is an order that none of Hearth's own tools is for, such as one to switch off a light.
ACTIONS: list[str] = [*SHOWING, *CHANGING, "remark", "chat", "elsewhere"]
MOODS: list[str] = ["question", "order", "remark"]
ROLES: list[str] = "what when to name who where count limit diet except alert wrong".split()
TAGS: list[str] = ["O", *(f"{edge}-{role}" for role in ROLES for edge in "BI")]

# What the turn before did. `other` is a turn of one of the user's own agents.
PREVIOUS: list[str] = ["none", "other", *ACTIONS]


def subject_of(action: str) -> str:
    return action.split("_")[0].replace("pantry", "shopping")


def mood_of(action: str) -> str | None:
    """Chat can be in any mood."""
    if action in ("chat", "elsewhere"):
        return None
    return "question" if action in SHOWING else "order" if action in CHANGING else "remark"
