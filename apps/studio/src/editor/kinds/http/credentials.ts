import { type HttpSettings, isObject, type Path, withValueAt } from '@skein/flow'

export type Credential = {
  path: Path
  /** What stays in the request in front of the secret, such as `Bearer `. */
  prefix: string
  /** Empty where the command held a shell variable, whose value only the person knows. */
  value: string
  secret: string
}

const SENSITIVE_KEY =
  /(^|[-_])(authorization|auth|cookie|(api|access|auth|private|secret|subscription)?key|(access|auth|api|refresh)?token|(client)?secret|password|passwd|appid)$/i
const SHELL_VARIABLE = /^\$\{?([A-Za-z_]\w*)\}?$/

const toSecretName = (text: string) =>
  text
    .toUpperCase()
    .replace(/[^A-Z\d]+/g, '_')
    .replace(/^[^A-Z]+|_$/g, '')

/** `https://api.stripe.com/v1` is `stripe`. */
function serviceOf(url: string): string {
  const labels = (/\/\/([^/:?]+)/.exec(url)?.[1] ?? '').split('.')
  return labels.find((label) => /^[a-z]/i.test(label) && label !== 'api' && label !== 'www') ?? ''
}

/** The values of a request that look like credentials, each with a secret's name that `taken` does not hold. */
export function findCredentials(request: HttpSettings, taken: readonly string[]): Credential[] {
  const used = new Set(taken)
  const found: Credential[] = []
  for (const place of ['headers', 'query', 'form', 'multipart', 'body'] as const) {
    const entries = request[place]
    for (const [key, text] of Object.entries(isObject(entries) ? entries : {})) {
      if (typeof text !== 'string' || !SENSITIVE_KEY.test(key) || /idempotency|page/i.test(key)) continue
      const [, prefix = '', value = ''] = /^((?:Bearer|Basic|Token|Bot|Key) +)?(.*)$/is.exec(text) ?? []
      if (!value || /<<|\{\{/.test(value)) continue
      const variable = SHELL_VARIABLE.exec(value)?.[1]
      const purpose = /^authorization$/i.test(key) ? 'token' : key.replace(/^x-/i, '')
      const wanted = toSecretName(variable ?? `${serviceOf(request.url)}_${purpose}`)
      let secret = wanted
      // A variable names a secret that may well exist already; a value must never replace one.
      for (let n = 2; !variable && used.has(secret); n++) secret = `${wanted}_${n}`
      used.add(secret)
      found.push({ path: [place, key], prefix, value: variable ? '' : value, secret })
    }
  }
  return found
}

export function withSecrets(request: HttpSettings, credentials: readonly Credential[]): HttpSettings {
  return credentials.reduce(
    (result, { path, prefix, secret }) => withValueAt(result, path, `${prefix}<<secret.${secret}>>`),
    request,
  )
}
