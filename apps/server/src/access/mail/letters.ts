import type { Letter } from './own-mail.ts'

/** The token is the link's fragment, which a browser sends to no server and so to no log. */
type Link = { to: string; origin: string; token: string; orgName: string }

export function invitationLetter(
  { to, origin, token, orgName }: Link,
  { role, createdBy, expiresAt }: { role: string; createdBy: string; expiresAt: string },
): Letter {
  const until = expiresAt.replace(/T(\d\d:\d\d).*/, ' $1 UTC')
  const paragraphs = [
    `${createdBy} invited you to join ${orgName} on Skein, as ${role}.`,
    `To join, open this link:\n${origin}/join#${token}`,
    `It works once, for ${to}, until ${until}. Do not pass it on.`,
  ]
  return { to, token, subject: `Join ${orgName} on Skein`, text: `${paragraphs.join('\n\n')}\n` }
}

export function resetLetter({ to, origin, token, orgName }: Link, minutes: number): Letter {
  const paragraphs = [
    `Someone asked for a new password for ${to}, your account with ${orgName} on Skein.`,
    `To choose one, open this link:\n${origin}/reset-password#${token}`,
    `It works once, within ${minutes} minutes. Do not pass it on. If you did not ask, do nothing, and your password stays as it is.`,
  ]
  return { to, token, subject: 'Choose a new password for Skein', text: `${paragraphs.join('\n\n')}\n` }
}
