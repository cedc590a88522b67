import { randomBytes } from 'node:crypto'
import { text } from 'node:stream/consumers'
import { Command } from 'commander'
import { bundledAssets } from '../assets.ts'

export const resetPasswordCommand = new Command('reset-password')
  .description('give an account a new password and sign it out everywhere, even while serving')
  .argument('<email>')
  .option('--data <folder>', "the server's data folder (default: .skein)")
  .option('--stdin', 'read the password from standard input, instead of printing a random one')
  .option('--allow-passwords <org>', 'also turn passwords on in this organization, and let this one open it')
  .action(async (email: string, flags: { data?: string; stdin?: boolean; allowPasswords?: string }) => {
    const { readSettings, resetPassword, SOURCE_ASSETS } = await import('@skein/server')
    const password = flags.stdin ? (await text(process.stdin)).replace(/\r?\n$/, '') : randomBytes(12).toString('hex')
    const settings = readSettings(flags, process.env)
    const { closed } = await resetPassword(settings, bundledAssets ?? SOURCE_ASSETS, email, password, flags)
    if (flags.allowPasswords) console.error(`Passwords are on in ${flags.allowPasswords}.`)
    for (const slug of closed) {
      console.error(`Only single sign-on opens ${slug} for this account. To change that, add --allow-passwords ${slug}`)
    }
    console.error(`${email} is signed out everywhere, and has a new password${flags.stdin ? '.' : ':'}`)
    if (!flags.stdin) console.log(password)
  })
