import { useQuery } from '@tanstack/react-query'
import { useState } from 'react'
import { client, type RouterOutputs, trpc } from '../../api/trpc.ts'
import { useBasedOn } from '../../api/use-based-on.ts'
import {
  Button,
  type Column,
  ConfirmDialog,
  Notice,
  Page,
  PageSection,
  plural,
  QueryState,
  sentenceCase,
  Table,
} from '../../ui/index.ts'
import { PasswordsSection } from './passwords-section.tsx'
import { ProviderForm } from './provider-form.tsx'

type SignOn = RouterOutputs['sso']['get']
type Member = SignOn['members'][number]

function wayIn({ isLinked, needsProvider }: Member, passwordsOff: boolean): string {
  if (passwordsOff || needsProvider) return isLinked ? 'The provider' : 'The provider, not tried yet'
  return isLinked ? 'The provider or a password' : 'A password'
}

const columnsFor = (passwordsOff: boolean): Column<Member>[] => [
  { header: 'Member', cell: ({ email }) => email, className: 'wrap-anywhere' },
  { header: 'Signs in by', cell: (member) => wayIn(member, passwordsOff) },
  { header: 'Role', cell: ({ role }) => sentenceCase(role) },
  { header: 'Role set by', cell: ({ followsRules }) => (followsRules ? 'The rules' : 'An admin') },
]

function RemoveDialog({ saved, onClose }: { saved: SignOn; onClose(): void }) {
  const basedOn = useBasedOn(saved.version)
  const shutOut = saved.members.filter(({ needsProvider }) => needsProvider).length
  return (
    <ConfirmDialog
      danger
      title="Remove single sign-on?"
      description="Everyone who signed in through the provider is signed out."
      confirmLabel={basedOn.label('Remove')}
      onConfirm={() => basedOn.send((basedOn) => client.sso.remove.mutate({ basedOn }))}
      onClose={onClose}
    >
      {shutOut > 0 && (
        <Notice tone="warn">
          This leaves {plural(shutOut, 'member')} with no way in, until you remove them and invite them again.
        </Notice>
      )}
    </ConfirmDialog>
  )
}

/** Those whom a provider that has been removed let in. */
function ShutOut({ members }: { members: Member[] }) {
  const emails = members.filter(({ needsProvider }) => needsProvider).map(({ email }) => email)
  if (emails.length === 0) return null
  return (
    <Notice tone="warn" title={`${plural(emails.length, 'member')} cannot sign in`}>
      Set up a provider again, or remove and invite each of them: {emails.join(', ')}.
    </Notice>
  )
}

export function SsoPage() {
  const query = useQuery(trpc.sso.get.queryOptions())
  const [isRemoving, setRemoving] = useState(false)
  const remove = query.data?.settings && (
    <Button disabled={query.data.passwordsOff && 'Turn passwords on first'} onClick={() => setRemoving(true)}>
      Remove…
    </Button>
  )
  return (
    <Page title="Single sign-on" description="Let people in through your OpenID Connect provider" actions={remove}>
      <QueryState query={query}>
        {(saved) => (
          <div className="flex max-w-190 flex-col gap-4">
            {!saved.settings && <ShutOut members={saved.members} />}
            <ProviderForm saved={saved} />
            {saved.settings && (
              <>
                <PasswordsSection saved={saved} />
                <PageSection title="Members" description="A role that an admin changed no longer follows the rules.">
                  <Table
                    label="How members sign in"
                    rows={saved.members}
                    rowKey={({ id }) => id}
                    columns={columnsFor(saved.passwordsOff)}
                  />
                </PageSection>
              </>
            )}
            {isRemoving && <RemoveDialog saved={saved} onClose={() => setRemoving(false)} />}
          </div>
        )}
      </QueryState>
    </Page>
  )
}
