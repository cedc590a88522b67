import type { YAMLError } from 'yaml'

/** The parser names what it met, and most often the cause is a value that needs quotes. */
export function quotingAdvice(text: string, { code, pos: [at] }: YAMLError): string | undefined {
  const start = text.lastIndexOf('\n', at - 1) + 1
  const [line = ''] = text.slice(start, start + 2000).split('\n', 1)
  if (/\bop: *[<>!=]/.test(line)) return 'An operator is a word, such as eq, ne, gt or lte'
  if (/(?:: |- )\{\{/.test(line)) return 'Put a value that begins with {{ in quotes, or write <<…>>'
  if (/(?:: |- )[{[].*<<[^>]*[[,]/.test(line))
    return 'Within { } or [ ], put single quotes around a value that holds a comma or a bracket'
  if (code === 'BLOCK_AS_IMPLICIT_KEY' && /: .*:(?: |$)/.test(line))
    return 'Put a value that holds ": " in quotes, or write it as a | block'
  return undefined
}
