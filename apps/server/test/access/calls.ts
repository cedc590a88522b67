import { appRouter } from '../../src/router.ts'
import { routes as definitions } from '../../src/routes.ts'

/** The fields that these schemas need, and those that name something, from the samples. */
function inputFor(schemas, samples) {
  const fields = schemas.flatMap((schema) =>
    Object.entries((schema.unwrap?.() ?? schema).shape ?? { ...schema.options?.[0].shape }),
  )
  const wanted = fields.filter(([name, field]) => !field.safeParse(undefined).success || ALWAYS.includes(name))
  return Object.fromEntries(
    wanted.map(([name, field]) => [name, samplesOf(samples[name]).find((one) => field.safeParse(one).success)]),
  )
}

const ALWAYS = ['run', 'runId', 'agent', 'slugs', 'value', 'minPassRate']
const samplesOf = (sample) => sample?.oneOf ?? [sample]
const json = (body) => ({ headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) })

const procedures = Object.entries(appRouter._def.procedures).map(([name, { _def }]) => ({
  name,
  isRest: false,
  reads: _def.type !== 'mutation',
  request(org, samples) {
    const input = inputFor(_def.inputs, samples)
    const valid = _def.inputs.every((schema) => schema.safeParse(input).success)
    const url = `/trpc/${name}?org=${org}`
    if (_def.type === 'mutation') return { valid, input, url, init: { method: 'POST', ...json(input) } }
    return { valid, input, url: `${url}&input=${encodeURIComponent(JSON.stringify(input))}`, init: {} }
  },
}))

const routes = definitions.map(({ method, base, path, query, body, permission }) => ({
  name: `${method} ${base ?? ''}${path}`,
  isRest: true,
  reads: method === 'GET',
  permission,
  request(org, samples) {
    const input = {}
    const filled = `${base ?? '/v1/{org}'}${path}`.replace('{org}', org).replace(/\{(\w+)\}/g, (_, name) => {
      input[name] = samplesOf(samples[name])[0]
      return input[name]
    })
    const asked = query ? inputFor([query], samples) : {}
    const sent = body && inputFor([body], samples)
    return {
      valid: !filled.includes('undefined') && (!body || body.safeParse(sent).success),
      input: { ...input, ...asked },
      url: `${filled}?${new URLSearchParams(asked)}`,
      init: { method, ...(sent && json(sent)) },
    }
  },
}))

/** Every procedure and route. `request(org, samples)` makes a well-formed call of it. */
export const CALLS = [...procedures, ...routes]

/** A subscription's refusal is an event in its stream. A stream that is let through is read up to its first event. */
export async function answerTo(send, { url, init }) {
  const response = await send(url, init)
  if (!response.headers.get('content-type')?.startsWith('text/event-stream')) {
    return { status: response.status, text: await response.text() }
  }
  let text = ''
  for await (const chunk of response.body.pipeThrough(new TextDecoderStream())) {
    text += chunk
    if (/^data: .+\n/m.test(text.replace(/event: connected\n.*\n/, ''))) break
  }
  return { status: Number(text.match(/"httpStatus":(\d+)/)?.[1] ?? response.status), text }
}
