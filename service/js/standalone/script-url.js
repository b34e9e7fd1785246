// A classic script has no import.meta, so the build puts this in place of `import.meta.url`.
// It is empty if the script was pasted into a page, or imported as a module.

const scriptUrl = globalThis.document?.currentScript?.src ?? "";

export { scriptUrl as "import.meta.url" };
