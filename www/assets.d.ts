// Modules that the build makes.

declare module "*.wasm?deflated" {
  const base64: string;
  export default base64;
}

declare module "*.css?inline" {
  const css: string;
  export default css;
}

declare module "virtual:listings" {
  const listings: Record<string, Record<"cpp" | "java" | "python", import("../scripts/listings.js").Listing>>;
  export default listings;
}
