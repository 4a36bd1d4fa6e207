// Modules that the build makes.

declare module "*.wasm?deflated" {
  const base64: string;
  export default base64;
}

declare module "virtual:listings" {
  const listings: Record<string, Record<"cpp" | "java" | "python", import("../scripts/markers.js").Listing>>;
  export default listings;
}
