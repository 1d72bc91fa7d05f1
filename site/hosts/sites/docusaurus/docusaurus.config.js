const address = new URL(process.env.HOST_URL);

const config = {
  title: 'Docusaurus host',
  url: address.origin,
  baseUrl: address.pathname,
  trailingSlash: true,
  presets: [['classic', { docs: { routeBasePath: '/' }, blog: false, pages: false }]],
  themeConfig: { navbar: { title: 'Docusaurus host' } },
};

export default config;
