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
  example: /\b(?:tipo|marca|por ejemplo|preferiblemente) /,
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
    el la los las lo le les un una uno unos de del al a en para por sin sobre entre hasta desde según como
    que qué se si sí no ya muy bien mal poco poquito pelín algo mucho bastante demasiado menos tan tanto
    cada todo otro mismo su mi tu nuestro este esta esto ese esa eso es son está están ser estar sea hay ha
    han he tiene tienen tener puede pueden poder va vale hace hacer hecho yo me te nos cuando donde también
    solo sólo mejor igual casi aprox aproximadamente antes después luego previamente recién así aunque
    porque cual cualquier alguno algún ninguno varios g gr grs gramo kg kilo kilogramo mg ml mililitro cl dl
    l lt litro cc cm centímetro dedo cucharada cucharadita cuchara cucharilla cucharón cazo cda cdta cdita c
    cs sopero raso colmado generoso de-postre de-café taza tacita vaso vasito copa copita chupito lata bote
    tarro frasco paquete bolsa sobrecito botella brik caja tarrina bandeja tableta pastilla onza barra bol
    cuenco plato medida parte porción ración cantidad persona comensal pizca pellizco punta toque gota
    chorro chorrito chorreón puñado puñadito manojo ramillete diente cabeza hoja hojita rama ramita tallo
    penca hebra grano trozo trocito pedazo pieza rodaja loncha lonja lámina rebanada tira dado dadito taco
    taquito cubo cubito gajo aro bastón bola unidad ud docena dos tres cuatro cinco seis siete ocho nueve
    diez once doce quince veinte cien medio mitad cuarto tercio par doble primero segundo último resto
    grande gran mediano pequeño fino finito grueso gordo largo corto ancho entero fresco maduro crudo frío
    caliente tibio templado duro blando tierno crujiente cremoso espeso líquido sólido suave fuerte ligero
    dulce salado picante amargo agrio ácido agridulce natural ecológico casero bueno buen normal común
    virgen extra integral refinado desnatado semidesnatado semi graso limpio nuevo viejo del-día campero
    variado aromático neutro especial típico tradicional comercial preferido favorito necesario suficiente
    abundante opcional rojo verde amarillo blanco negro morado rosa oscuro claro color español italiano
    francés griego chino japonés mexicano ibérico catalán gallego tipo clase variedad marca calidad tamaño
    sabor estilo temporada picar rallar trocear pelar cortar cocer cocinar moler machacar majar triturar
    batir montar tostar asar hornear ahumar curar lavar limpiar escurrir dorar freír frito sofreír pochar
    rehogar saltear hervir escaldar escalfar remojar hidratar macerar marinar derretir fundir ablandar
    tamizar exprimir laminar filetear desmenuzar desmigar deshuesar desalar descongelar enfriar calentar
    templar mezclar remover disolver diluir colar reservar separar partir quitar sacar poner añadir echar
    usar utilizar sustituir servir decorar adornar acompañar espolvorear untar engrasar pintar rebozar
    cubrir rellenar aliñar sazonar condimentar salpimentar espesar endulzar ligar comprar preparar querer
    gustar preferir necesitar depender admitir pesar probar dejar quedar llevar ver concentrar granular
    confitar caramelizar envasar gusto ojo elegir zumo jugo piel cáscara corteza ralladura pulpa semilla
    pepita raíz flor polvo copo escama esencia extracto aroma puré juliana brunoise pomada remojo cocción
    fritura decoración guarnición temperatura ambiente punto nieve sin-hueso con-hueso sin-espinas sin-sal
    sin-azúcar sin-lactosa minuto hora día noche víspera anterior vez nevera horno molde sartén olla cazuela
    plancha vapor mortero receta nota paso ejemplo dorada doradas tostada tostadas batido batidos cocido
    cocidos preparado mezcla estofado revuelto pasa clara raya aguja picos vainas sobras una-pasta alergia
    alérgico intolerancia intolerante abrir abierto acabar aclarar adelgazar agregar ahuecar alargar amasar
    añejo aplastar apretar aprovechar aromatizar arreglar asegurar ayudar bajar bañar bastar blanquear
    buscar caber calcular cambiar cascar cerrar chafar clarificar coger colocar combinar comer conseguir
    conservar contar contener convenir cuajar dar decir desechar desgranar deshacer deshecho deshojar
    desmoldar despepitar destilar dividir doblar elaborar eliminar emplear emulsionar encontrar enharinar
    enjuagar entibiar envolver escoger esparcir especiar estirar evaporar evitar faltar fermentar filtrar
    flambear formar germinar glasear gratinar guardar guisar igualar incluir incorporar indicar infusionar
    intentar ir laminado licuar llamar llenar madurar medir mejorar meter mojar obtener oler omitir parecer
    pasar pasteurizar perfumar pinchar pisar planchar precalentar precocer precocinar prensar presentar
    pulverizar quemar raspar rebajar rebanar recalentar recomendar recortar reducir regar reemplazar
    refrigerar reposar requerir resultar retirar rociar romper roto saber salar salir secar seguir
    seleccionar sellar sobrar soler soltar subir sumergir tapar tardar terminar tirar tomar tornear trabajar
    traer tratar trinchar unir vaciar valer variar vender venir verter volver puedes podéis podemos pueda
    podría quieras quiera quiere queremos queráis prefieras prefiera prefiere gusta guste gusten gustan
    tengas tenga tengan tengáis tengamos tenemos tienes tengo haya hayan había sean será sería serán fuera
    era eran esté estén estará queda quede queden quedan sirve sirven sirva valen valdría van vaya vamos da
    dan dé pone pongo ponemos ponen usa uso usamos usan usando lleva llevan necesita necesitas necesite
    admita admite depende dependiendo basta bastan falta suele suelen venden viene vienen cubra cubran sobra
    sabe hacen haga hago hecha hechos compra encuentra recomienda sustituye cambia añade siendo pudiendo ahí
    allí aquí ahora siempre nunca jamás tampoco incluso además entonces mientras apenas quizá quizás acaso
    tal tanta demás ambos mía mío tuyo suyo vuestro aquel aquella él ella ellos usted os quien cuanto cuál
    cómo dentro encima debajo arriba abajo delante detrás cerca lejos junto aparte alrededor tras ante bajo
    contra durante hacia mediante salvo excepto pues etc ej p x mas nada nadie cosa modo manera forma caso
    defecto lugar cambio total mínimo máximo exceso finamente ligeramente preferiblemente preferentemente
    opcionalmente alternativamente normalmente generalmente idealmente totalmente completamente parcialmente
    suficientemente simplemente solamente únicamente especialmente recientemente groseramente toscamente
    alto ácida adecuado adicional alargado amplio ancha apropiado auténtico barato básico blandito brillante
    caro carnoso chico clásico comestible compacto completo conveniente cuadrado cuidadoso delgado delicado
    denso diferente difícil distinto enorme escaso esponjoso estrecho excelente exterior fácil fina firme
    flojo fuertecito generosa gigante grandecito grandote gordito harinoso hermoso hondo húmedo ideal
    importante imprescindible individual industrial inferior instantáneo intenso interior jugoso largas
    lento lleno maduritos mayor medianito menor menudo mini mixto moderado multicolor original parecido
    pequeñito perfecto plano posible preferible principal profundo propio puro rápido razonable redondo
    regular restante rico rizado sabroso sencillo silvestre similar simple sobrante soluble soso suelto
    superior surtido tamizado tiernos transparente único vacío vegetal vivo azul gris marrón rubio moreno
    colorado violeta anaranjado rojizo verdoso andaluz vasco valenciano asturiano navarro riojano murciano
    canario castellano manchego-curado inglés alemán americano indio árabe oriental tailandés nacional país
    pueblo huerta casa mercado tienda supermercado súper pescadería carnicería panadería base borde capa
    centro cinta círculo corte cuadradito cuadro cuartos cuña cucharaditas espiral extremo fondo gotita hilo
    lado lasca lonchita manojito mata miga-de montón pelo perla pico pizquita poca polvito puntita puñao
    rallita rebanadita rodajita rollo rueda tirita troncho tronco trozos vara viruta brote capullo pétalo
    pistilo nervio rabito pellejo germen hollejo pulgada palmo dosis proporción volumen peso grosor altura
    nivel grado porcentaje contenido número cartón envase tetrabrik botecito botellín latita bolsita
    paquetito cajita malla saco red cesta tubo jarra tazón pocillo cubilete cacito cacillo fuente recipiente
    cacerola paellera microondas micro batidora picadora rallador colador cuchillo tenedor fuego parrilla
    brasa barbacoa congelador frigorífico mesa mano semana mes año verano invierno momento rato tiempo final
    principio ingrediente alternativa opción variante versión elección preferencia acompañamiento adorno
    presentación elaboración preparación cocina comida cena desayuno textura consistencia olor aspecto niño
    adulto gente invitado
  `,
};
