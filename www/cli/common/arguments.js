// Reads a command's arguments, and says what is wrong with them.

import { parseArgs } from "node:util";

/** A failure that the user can put right. It is shown without a stack trace, and the exit status is 2. */
export class CommandError extends Error {}

/** @param {string} message */
export function usageError(message) {
  return new CommandError(`${message}\nRun "puzzle-fill --help" for the commands and their options.`);
}

/**
 * Node's own parser, with shorter messages.
 * @template {NonNullable<import("node:util").ParseArgsConfig["options"]>} Options
 * @param {string[]} args
 * @param {Options} options
 * @param {(message: string) => Error} [refusal]
 */
export function readArguments(args, options, refusal = usageError) {
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    const [firstSentence] = /** @type {Error} */ (error).message.split(/\.\s/);
    throw refusal(firstSentence);
  }
}
