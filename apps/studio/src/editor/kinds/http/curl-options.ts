import { split } from 'shlex'

/** The options that take a value, by long name, with their one-letter forms. */
const VALUED: Record<string, string> = {
  request: 'X',
  header: 'H',
  data: 'd',
  form: 'F',
  user: 'u',
  cookie: 'b',
  'user-agent': 'A',
  referer: 'e',
  'upload-file': 'T',
  'max-time': 'm',
  output: 'o',
  'write-out': 'w',
  'cookie-jar': 'c',
  'dump-header': 'D',
  'proxy-user': 'U',
  proxy: 'x',
  cert: 'E',
  config: 'K',
  range: 'r',
}
const VALUED_LONG_ONLY = `url url-query json data-raw data-binary data-ascii data-urlencode form-string oauth2-bearer
  connect-timeout connect-to retry retry-delay retry-max-time max-redirs limit-rate resolve cacert capath key cert-type
  interface aws-sigv4 unix-socket noproxy proto`.split(/\s+/)
const SWITCHES: Record<string, string> = { G: 'get', I: 'head', k: 'insecure' }

const takesValue = new Set([...Object.keys(VALUED), ...VALUED_LONG_ONLY])
const longNames = new Map([
  ...Object.entries(SWITCHES),
  ...Object.entries(VALUED).map(([long, short]) => [short, long] as const),
])

export type CurlOption = { name: string; value: string }

const COMMAND = /^\s*(?:\$\s+)?curl(?:\.exe)?\s/

export const isCurlCommand = (text: string) => COMMAND.test(text)

/** The options of a command in order, by long name. An address without an option counts as `url`. */
export function readCurlOptions(command: string): CurlOption[] {
  const words = wordsOf(command)
  const options: CurlOption[] = []
  const add = (name: string, attached?: string) => {
    const value = takesValue.has(name) ? attached || words.shift() : ''
    if (value === undefined) throw new Error(`--${name} needs a value`)
    options.push({ name, value })
  }
  for (let word = words.shift(); word !== undefined && !/^(\||&&|;|>)/.test(word); word = words.shift()) {
    if (word.startsWith('--')) {
      const [name = '', ...value] = word.slice(2).split('=')
      add(name, value.join('='))
    } else if (word.startsWith('-')) {
      // In -sSXPOST, the first letter that takes a value has the rest of the word as that value.
      for (let i = 1; i < word.length; i++) {
        const name = longNames.get(word.charAt(i)) ?? word.charAt(i)
        add(name, word.slice(i + 1))
        if (takesValue.has(name)) break
      }
    } else add('url', word)
  }
  return options
}

function wordsOf(command: string): string[] {
  if (/\^"|\^\r?\n/.test(command)) throw new Error('This is written for cmd.exe. Copy it as cURL (bash) instead')
  try {
    return split(command.replace(COMMAND, '').replace(/\\[ \t]*\r?\n/g, '\\\n'))
  } catch {
    throw new Error('The command ends inside a quote or after a backslash. Was all of it copied?')
  }
}
