import type { Command } from 'commander'

/** Commander takes whatever follows an option as its value, so `--note $EMPTY --dry-run` would really deploy. */
export function refuseOptionsAsValues(command: Command): void {
  const flags = command.options.map(({ long }) => long)
  for (const option of command.options) {
    const values: unknown[] = [command.getOptionValue(option.attributeName())].flat()
    const taken = values.find((value) => typeof value === 'string' && flags.includes(value.split('=')[0]))
    if (taken) throw new Error(`${option.long} needs a value, and is followed by the option ${taken}`)
  }
}
