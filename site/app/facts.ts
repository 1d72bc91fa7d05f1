// The build works these out with prerender/facts.ts, so that pages have them before the solver.
export { default } from 'build:facts';
