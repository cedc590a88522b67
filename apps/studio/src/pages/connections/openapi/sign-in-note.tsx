import { ExternalLink } from 'lucide-react'
import { hostOf } from '../connection.ts'
import type { Preset } from '../presets.ts'

/** Stands above the credentials. `declared` counts the description's security schemes, and `shown` those in the form. */
export function SignInNote({ preset, declared, shown }: { preset?: Preset; declared: number; shown: number }) {
  if (preset) {
    return (
      <p className="text-body">
        {preset.signIn.how}{' '}
        <a href={preset.signIn.url} target="_blank" rel="noreferrer" className="link inline-flex items-center gap-1">
          {hostOf(preset.signIn.url)}
          <ExternalLink />
        </a>
      </p>
    )
  }
  if (declared === 0)
    return (
      <p className="text-body">The description asks for no credentials. If the API does, give a token or a header.</p>
    )
  return shown > 1 && <p className="text-body">It has several ways to sign in. Fill in those that you use.</p>
}
