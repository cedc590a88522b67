import { CallError } from '@skein/engine'
import type { Driver } from '../definition.ts'
import { MarkdownConverter } from '../markdown/converter.ts'
import { askSlack } from './client.ts'
import type { SlackSettings } from './definition.ts'
import { addScope } from './failures.ts'
import { type Place, postToSlack } from './post.ts'

export function createDriver(): Driver<SlackSettings> {
  const converter = new MarkdownConverter('slack')
  return {
    async test(settings, call) {
      if (settings.token === undefined)
        return { isVerified: false, message: "The token comes from a run's context, so only a run can try it" }
      const { user, team, response_metadata } = await askSlack(settings, call, ({ auth }) => auth.test())
      const signedIn = `Signed in to ${team ?? 'Slack'}${user ? ` as ${user}` : ''}`
      const scopes = response_metadata?.scopes?.filter(Boolean) ?? []
      // Older apps have `bot` or `chat:write:bot` in its place.
      if (scopes.length > 0 && !scopes.some((scope) => /^(chat:write(:|$)|bot$)/.test(scope)))
        throw new CallError('connection-error', `${signedIn}, but the token may not post. ${addScope('chat:write')}`)
      return { isVerified: true, message: `${signedIn}. Nothing was posted` }
    },

    async call(settings, { input }, call) {
      const { text, ...place } = input as Place & { text: string }
      return postToSlack(settings, place, await call.prepare(converter.convert(text, call)), call)
    },

    close: () => converter.close(),
  }
}
