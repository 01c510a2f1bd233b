/** Imported `with { type: "bytes" }`. */
declare module "*.pack" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}
