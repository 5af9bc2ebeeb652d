/** A text file's contents, in whichever encoding it is marked with: Windows tools may save UTF-16. */
export async function decodeTextFile(bytes: Uint8Array): Promise<string> {
  // Loaded here, so that a start with no file to read does not wait for it.
  const { legacyHookDecode } = await import("@exodus/bytes/encoding-lite.js");
  return legacyHookDecode(bytes);
}
