import type { FoodWords } from './words.ts';

export const es: FoodWords = {
  stem: (word) =>
    word
      .replace(/(?<=..)s$/, '')
      .replace(/(?<=..)ce$/, 'z')
      .replace(/(?<=.[aeiou][lnrdj])e$/, ''),
  inflect: (word) => [
    word.replace(/o$/, 'a'),
    ...(/..ar$/.test(word) ? ['ado', 'ada', 'adito', 'adita'].map((end) => word.replace(/ar$/, end)) : []),
    ...(/..[ei]r$/.test(word) ? ['ido', 'ida'].map((end) => word.replace(/.r$/, end)) : []),
  ],
  joints: 'y e o u con pero ni más',
  forms: {
    tinned: {
      words: 'en-lata de-lata en-conserva de-bote enlatado enlatada en-almíbar',
      name: '* en conserva',
    },
    frozen: { words: 'congelado congelada ultracongelado ultracongelada', name: '* (congelado)' },
    dried: { words: 'seco seca deshidratado deshidratada', name: '* (seco)' },
  },
  freeFrom: {
    gluten: 'sin-gluten',
    milk: 'sin-lácteos sin-leche',
    eggs: 'sin-huevo',
    nuts: 'sin-frutos-secos',
    peanuts: 'sin-cacahuete',
    alcohol: 'sin-alcohol',
    meat: 'vegetariano vegetariana sin-carne',
    animals: 'vegano vegana',
  },
  plain: `
    el la los las lo le les un una uno unos de del al a en para por sin sobre entre hasta desde según como que qué se si sí no ya muy bien mal poco poquito pelín algo mucho bastante demasiado menos tan tanto cada todo otro mismo
    su mi tu nuestro este esta esto ese esa eso es son está están ser estar sea hay ha han he tiene tienen tener puede pueden poder va vale hace hacer hecho yo me te nos cuando donde también solo sólo mejor igual casi aprox aproximadamente antes después luego previamente recién así aunque porque cual cualquier alguno algún ninguno varios
    g gr grs gramo kg kilo kilogramo mg ml mililitro cl dl l lt litro cc cm centímetro dedo cucharada cucharadita cuchara cucharilla cucharón cazo cda cdta cdita c cs sopero raso colmado generoso de-postre de-café
    taza tacita vaso vasito copa copita chupito lata bote tarro frasco paquete bolsa sobre sobrecito botella brik caja tarrina bandeja tableta pastilla onza barra bol cuenco plato medida parte porción ración cantidad persona comensal
    pizca pellizco punta toque gota chorro chorrito chorreón puñado puñadito manojo ramillete diente cabeza hoja hojita rama ramita tallo penca hebra grano trozo trocito pedazo pieza rodaja loncha lonja lámina rebanada tira dado dadito taco taquito cubo cubito gajo aro bastón bola unidad ud docena
    dos tres cuatro cinco seis siete ocho nueve diez once doce quince veinte cien medio mitad cuarto tercio par doble primero segundo último resto
    grande gran mediano pequeño fino finito grueso gordo largo corto ancho entero fresco maduro crudo frío caliente tibio templado duro blando tierno crujiente cremoso espeso líquido sólido suave fuerte ligero dulce salado picante amargo agrio ácido agridulce
    natural ecológico casero bueno buen normal común virgen extra integral refinado desnatado semidesnatado semi graso limpio nuevo viejo del-día campero variado aromático neutro especial típico tradicional comercial preferido favorito necesario suficiente abundante opcional
    rojo verde amarillo blanco negro morado rosa oscuro claro color español italiano francés griego chino japonés mexicano ibérico catalán gallego tipo clase variedad marca calidad tamaño sabor estilo temporada
    picar rallar trocear pelar cortar cocer cocinar moler machacar majar triturar batir montar tostar asar hornear ahumar curar lavar limpiar escurrir dorar freír frito sofreír pochar rehogar saltear hervir escaldar escalfar remojar hidratar macerar marinar
    derretir fundir ablandar tamizar exprimir laminar filetear desmenuzar desmigar deshuesar desalar descongelar enfriar calentar templar mezclar remover disolver diluir colar reservar separar partir quitar sacar poner añadir echar usar utilizar sustituir
    servir decorar adornar acompañar espolvorear untar engrasar pintar rebozar cubrir rellenar aliñar sazonar condimentar salpimentar espesar endulzar ligar comprar preparar querer gustar preferir necesitar depender admitir pesar probar dejar quedar llevar ver concentrar granular confitar caramelizar envasar
    gusto ojo elegir zumo jugo piel cáscara corteza ralladura pulpa semilla pepita raíz flor polvo copo escama esencia extracto aroma puré juliana brunoise pomada remojo cocción fritura decoración guarnición temperatura ambiente punto nieve
    sin-hueso con-hueso sin-espinas sin-sal sin-azúcar sin-lactosa minuto hora día noche víspera anterior vez nevera horno molde sartén olla cazuela plancha vapor mortero receta nota paso ejemplo
    dorada doradas tostada tostadas batido batidos cocido cocidos relleno rellenos preparado mezcla estofado revuelto pasa clara raya aguja picos vainas sobras una-pasta alergia alérgico intolerancia intolerante
  `,
};
