// What the bundler supplies.
declare module "*.css";
declare module "*.glsl" {
  const source: string;
  export default source;
}
declare const DECODE_WORKER_URL: string;
