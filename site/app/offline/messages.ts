export const offlineMessages = {
  en: {
    kept: 'This site now works without a connection.',
    download: 'Download the site as one file',
    release: 'A new version is ready.',
    reload: 'Reload',
    later: 'Later',
    singleFile: 'This file is the whole site, and needs no connection.',
    notices: 'Third-party notices',
  },
  es: {
    kept: 'Este sitio ya funciona sin conexión.',
    download: 'Descargar el sitio en un solo archivo',
    release: 'Hay una versión nueva.',
    reload: 'Recargar',
    later: 'Más tarde',
    singleFile: 'Este archivo contiene todo el sitio y no necesita conexión.',
    notices: 'Avisos de terceros',
  },
};
