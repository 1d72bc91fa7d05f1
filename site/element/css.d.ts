/** The build loads the element's stylesheets as text, for constructed stylesheets. */
declare module '*.css' {
  const text: string;
  export default text;
}
