// The build turns each of these files into its text.
declare module "*.h" {
  const text: string;
  export default text;
}
declare module "*.py" {
  const text: string;
  export default text;
}
declare module "*.txt" {
  const text: string;
  export default text;
}

/** The build fills this in, from scripts/runtimes/package.json. */
declare const RUNTIME_FOLDERS_JSON: string;
