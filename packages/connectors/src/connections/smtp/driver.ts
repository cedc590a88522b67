import type { Driver, DriverOptions } from '../definition.ts'
import { MarkdownConverter } from '../markdown/converter.ts'
import { composeMail, type Mail, senderIn } from './compose.ts'
import type { SmtpSettings } from './definition.ts'
import { mailServerAt } from './server.ts'
import { deliver, signIn } from './session.ts'

export function createDriver({ limits }: DriverOptions): Driver<SmtpSettings> {
  const converter = new MarkdownConverter('mail')
  return {
    async test({ url, from }, call) {
      // A sender that a run's context gives is left out.
      if (from !== undefined) senderIn(from)
      const server = mailServerAt(url)
      const { isEncrypted, isSignedIn, offersSignIn } = await signIn(server, call)
      const how = `${server.host} ${isEncrypted ? 'over TLS' : 'without encryption'}`
      if (isSignedIn) return { isVerified: true, message: `Signed in to ${how}. No mail was sent` }
      const why = server.login
        ? 'It asks for no sign-in, so the password was not checked'
        : `${offersSignIn ? 'It offers a sign-in, and the address has no password. ' : ''}Only a mail can show whether it takes one`
      return { isVerified: false, message: `Reached ${how}. ${why}` }
    },

    async call({ url, from }, { input }, call) {
      const server = mailServerAt(url)
      const message = await call.prepare(composeMail(from, input as Mail, call, { limits, converter }))
      return { messageId: message.messageId(), accepted: await deliver(server, message, call) }
    },

    close: () => converter.close(),
  }
}
