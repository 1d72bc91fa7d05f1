export const embedMessages = {
  en: {
    heading: 'Put a board on your page',
    lead: 'Choose what it shows, try it, and copy the snippet.',
    preview: 'Preview',
    board: 'N-Queens board',
    fallback: 'An interactive n-queens board, which needs JavaScript.',

    mode: 'Mode',
    n: 'Size',
    position: 'Position, in any notation',
    solution: 'Solution number',
    seed: 'Seed',
    strategy: 'Strategy',
    step: 'Starting step',
    listing: 'Code listing',
    theme: 'Theme',
    coordinates: 'Coordinates of the board',
    lang: 'Language of the board',
    panes: 'Panes',
    controls: 'Controls',
    readonly: 'Read-only',

    script: 'With a script',
    scriptNote:
      'One script tag serves every board on the page. It follows your light or dark theme.',
    frame: 'In a frame',
    frameNote: 'For a host that allows no scripts of yours.',
    picture: 'As a picture',
    pictureNote:
      'A still SVG from the command line. If you gave a position, save it as position.txt first.',
    copy: 'Copy',
    copied: 'Copied.',
    notCopied: 'The browser refused; select the text and copy it.',
  },
  es: {
    heading: 'Pon un tablero en tu página',
    lead: 'Elige qué muestra, pruébalo y copia el fragmento.',
    preview: 'Vista previa',
    board: 'Tablero de n reinas',
    fallback: 'Un tablero interactivo de n reinas, que necesita JavaScript.',

    mode: 'Modo',
    n: 'Tamaño',
    position: 'Posición, en cualquier notación',
    solution: 'Número de solución',
    seed: 'Semilla',
    strategy: 'Estrategia',
    step: 'Paso inicial',
    listing: 'Código',
    theme: 'Tema',
    coordinates: 'Coordenadas del tablero',
    lang: 'Idioma del tablero',
    panes: 'Paneles',
    controls: 'Controles',
    readonly: 'Solo lectura',

    script: 'Con un script',
    scriptNote:
      'Un solo script sirve a todos los tableros de la página. Sigue tu tema claro u oscuro.',
    frame: 'En un marco',
    frameNote: 'Para un sitio que no admite tus scripts.',
    picture: 'Como imagen',
    pictureNote:
      'Un SVG fijo, desde la línea de comandos. Si hay posición, guárdala antes como position.txt.',
    copy: 'Copiar',
    copied: 'Copiado.',
    notCopied: 'El navegador no lo permitió; selecciona el texto y cópialo.',
  },
};

export type EmbedMessage = keyof typeof embedMessages.en;
