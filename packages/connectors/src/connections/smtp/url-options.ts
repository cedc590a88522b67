// nodemailer takes any option from a URL, including those that run a program or use a proxy. Only these reach it.
const FLAG = { pattern: /^(true|false)$/, expected: 'true or false' }

const OPTIONS = new Map([
  ['requireTLS', FLAG],
  ['ignoreTLS', FLAG],
  ['name', { pattern: /^[\w.-]+$/, expected: "a host's name" }],
])

export function faultOfOptions(query: URLSearchParams): string | undefined {
  for (const [name, value] of query) {
    const option = OPTIONS.get(name)
    if (!option) return `The address takes no option ${name}. Its options are ${[...OPTIONS.keys()].join(', ')}`
    if (!option.pattern.test(value)) return `The option ${name} must be ${option.expected}`
  }
  const isContrary = query.get('requireTLS') === 'true' && query.get('ignoreTLS') === 'true'
  return isContrary ? 'Give either requireTLS or ignoreTLS' : undefined
}
