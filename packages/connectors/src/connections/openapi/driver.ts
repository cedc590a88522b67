import { CallError, describeRefusal, failedReply } from '@skein/engine'
import { didYouMean } from '@skein/flow'
import type { Driver, DriverOptions } from '../definition.ts'
import type { OpenApiAbout, OpenApiSettings } from './definition.ts'
import type { Details } from './details.ts'
import { Importer } from './importer.ts'
import { send } from './request/send.ts'
import { testConnection } from './test-connection.ts'

export function createDriver({ limits }: DriverOptions): Driver<OpenApiSettings> {
  const importer = new Importer(limits)
  return {
    async describe(settings, call, earlier) {
      const description = await importer.describe(settings, call, earlier)
      refuseUnknownSchemes(settings, description.about as OpenApiAbout, 'invalid-input')
      return description
    },
    async test(settings, call) {
      refuseUnknownSchemes(settings, call.about as OpenApiAbout, 'connection-error')
      return testConnection(settings, call)
    },
    async call(settings, { operation, details, input }, call) {
      const bodyFields = operation?.input.body?.fields
      const { request, reply } = await send(settings, { details: details as Details, input, bodyFields }, call)
      const { status, headers, body } = reply
      if (status >= 400) throw failedReply(describeRefusal(request, reply), reply)
      return { status, headers, body }
    },
    close: () => importer.close(),
  }
}

/** Such a credential would never be sent. A description with no schemes takes one under any name. */
function refuseUnknownSchemes(
  { credentials = {} }: OpenApiSettings,
  { securitySchemes }: OpenApiAbout,
  code: string,
): void {
  const names = securitySchemes.map(({ name }) => name)
  const unknown = Object.keys(credentials).find((name) => names.length > 0 && !names.includes(name))
  if (unknown === undefined) return
  const hint = didYouMean(unknown, names) || ` It has ${names.slice(0, 10).join(', ')}.`
  throw new CallError(code, `credentials.${unknown} names no security scheme of the description.${hint}`)
}
