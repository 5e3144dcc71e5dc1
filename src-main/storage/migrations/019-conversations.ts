export default `
-- JSON: its model, its instructions and its choice of MCP servers.
ALTER TABLE conversations ADD COLUMN settings TEXT NOT NULL DEFAULT '{}';

-- Versions of one turn name the first of them. One that is not shown is set aside under its own id, and so are the
-- turns that followed it. 'replaces' is kept until the turn has given an answer.
ALTER TABLE turns ADD COLUMN version_of TEXT;
ALTER TABLE turns ADD COLUMN set_aside TEXT;
ALTER TABLE turns ADD COLUMN replaces TEXT;
CREATE INDEX turns_by_version ON turns (version_of) WHERE version_of IS NOT NULL;
DROP INDEX turns_by_conversation;
CREATE INDEX turns_by_conversation ON turns (conversation_id, set_aside, position);

-- "Allow for this conversation". 'risks' is JSON: the sources of outside text, and the doubts, that it was given despite.
ALTER TABLE permissions ADD COLUMN conversation_id TEXT REFERENCES conversations ON DELETE CASCADE;
ALTER TABLE permissions ADD COLUMN risks TEXT NOT NULL DEFAULT '[]';
`;
