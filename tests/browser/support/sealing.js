// Sealed messages as docs/matches.md describes them, by Node's own ciphers.

import { createCipheriv, createDecipheriv, createHash, randomBytes } from "node:crypto";

const CIPHER = "chacha20-poly1305";
const [NONCE_BYTES, TAG_BYTES] = [12, 16];

const hash = (text) => createHash("sha256").update(text).digest();

/** The secret in a link. A match of an earlier release has none. */
export const secretOf = (link) => link.match(/&k=(\w+)/)?.[1];

export const topicOf = (link) => `tictactoe-${secretOf(link) ? hash(`tictactoe topic ${secretOf(link)}`).toString("hex", 0, 16) : link.match(/id=(\w+)/)[1]}`;

export function seal(link, text) {
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv(CIPHER, hash(`tictactoe key ${secretOf(link)}`), nonce);
  return Buffer.concat([nonce, cipher.update(text), cipher.final(), cipher.getAuthTag()]).toString("base64");
}

export function unseal(link, message) {
  const bytes = Buffer.from(message, "base64");
  const cipher = createDecipheriv(CIPHER, hash(`tictactoe key ${secretOf(link)}`), bytes.subarray(0, NONCE_BYTES));
  cipher.setAuthTag(bytes.subarray(-TAG_BYTES));
  return `${Buffer.concat([cipher.update(bytes.subarray(NONCE_BYTES, -TAG_BYTES)), cipher.final()])}`.trimEnd();
}
