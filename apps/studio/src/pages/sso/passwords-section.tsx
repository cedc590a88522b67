import { LogIn } from 'lucide-react'
import { useState } from 'react'
import { useSession } from '../../api/session.ts'
import { goToProvider } from '../../api/sign-on.ts'
import { client, type RouterOutputs } from '../../api/trpc.ts'
import { Button, ConfirmDialog, Notice, PageSection, plural, toastError } from '../../ui/index.ts'

export function PasswordsSection({ saved }: { saved: RouterOutputs['sso']['get'] }) {
  const { org, user } = useSession()
  const [isConfirming, setConfirming] = useState(false)
  const { passwordsOff, cameByProvider } = saved
  const unlinked = saved.members.filter(({ isLinked }) => !isLinked).length
  const withoutPassword = saved.members.filter(({ needsProvider }) => needsProvider).length
  const exception =
    withoutPassword > 0 ? `, but ${plural(withoutPassword, 'member')} can come in only by the provider` : ''
  const allow = (enabled: boolean) => client.sso.allowPasswords.mutate({ enabled })
  return (
    <PageSection title="Passwords">
      <div className="card flex flex-col gap-3.5 p-5">
        <p className="wrap-anywhere">
          {passwordsOff
            ? 'Passwords are off. Only the provider and API keys open this organization.'
            : `Passwords are on${exception}.`}
          {!cameByProvider && ` To turn passwords off, first sign in through the provider yourself, as ${user.email}.`}
        </p>
        <div className="flex flex-wrap gap-2">
          {!cameByProvider && (
            <Button icon={LogIn} onClick={() => goToProvider(org.slug, { linking: user.email }).catch(toastError)}>
              Sign in through the provider
            </Button>
          )}
          {passwordsOff ? (
            <Button onClick={() => allow(true).catch(toastError)}>Turn passwords on</Button>
          ) : (
            <Button
              disabled={!cameByProvider && 'Sign in through the provider first'}
              onClick={() => setConfirming(true)}
            >
              Turn passwords off…
            </Button>
          )}
        </div>
      </div>
      {isConfirming && (
        <ConfirmDialog
          danger
          title="Turn passwords off?"
          description="Whoever signed in with a password must sign in again through the provider, and invitations lead there too. API keys go on working."
          confirmLabel="Turn passwords off"
          onConfirm={() => allow(false)}
          onClose={() => setConfirming(false)}
        >
          {unlinked > 0 && (
            <Notice tone="warn">
              The provider has not signed in {plural(unlinked, 'member')} yet. It must know them by the same address.
            </Notice>
          )}
          <p className="text-soft">
            If the provider fails, the operator can run{' '}
            <code className="wrap-anywhere">skein reset-password EMAIL --allow-passwords {org.slug}</code>
          </p>
        </ConfirmDialog>
      )}
    </PageSection>
  )
}
