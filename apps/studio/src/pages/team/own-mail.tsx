import { useQuery } from '@tanstack/react-query'
import { Link } from '@tanstack/react-router'
import { client, type RouterOutputs, trpc } from '../../api/trpc.ts'
import { Button, Field, Notice, PageSection, QueryState, Select, toastError } from '../../ui/index.ts'

export type OwnMail = RouterOutputs['ownMail']['get']
type Mailer = OwnMail['connections'][number]

const choose = (mailer?: Mailer) =>
  client.ownMail.choose.mutate({ connection: mailer?.name ?? null, basedOn: mailer?.version }).catch(toastError)

/** What an admin can do about mail that is not sent: take the only connection, or confirm the one that was stopped. */
export function MailOffer({ mail: { chosen, connections } }: { mail: OwnMail }) {
  const stopped = chosen?.whyStopped && connections.find(({ name }) => name === chosen.connection)
  const mailer = stopped || (!chosen && connections.length === 1 && connections[0])
  if (!mailer || mailer.whyUnfit) return null
  const use = (
    <Button size="sm" onClick={() => choose(mailer)}>
      Use it
    </Button>
  )
  return (
    <Notice tone={stopped ? 'warn' : 'accent'} title={stopped && 'No mail is sent'} action={use}>
      {stopped
        ? `${chosen.whyStopped} It goes through ${mailer.server}.`
        : `The connection ${mailer.name} can send invitations and links for forgotten passwords, through ${mailer.server}.`}
    </Notice>
  )
}

function MailChoice({ mail }: { mail: OwnMail }) {
  const { chosen, connections, origin } = mail
  if (connections.length === 0) {
    return (
      <p className="text-soft">
        There is no mail connection, so you send invitations yourself. Add a mail server under{' '}
        <Link to="/settings/connections" className="link">
          Connections
        </Link>
        .
      </p>
    )
  }
  const fit = connections.filter(({ whyUnfit }) => !whyUnfit)
  const options = fit.map(({ name, server }) => ({ value: name, label: name, hint: server ?? undefined }))
  return (
    <>
      <MailOffer mail={mail} />
      {fit.length > 0 && (
        <Field label="Send through" hint="Whoever can read what this mail server sends can use the links in it.">
          <Select
            className="max-w-72"
            value={chosen?.connection ?? ''}
            options={[{ value: '', label: 'Send no mail' }, ...options]}
            onChange={(name) => choose(fit.find((one) => one.name === name))}
          />
        </Field>
      )}
      {chosen && origin !== location.origin && (
        <Notice tone="warn">
          Mailed links begin with {origin}, and you are at {location.origin}. If people cannot reach that address, the
          operator must set SKEIN_PUBLIC_URL.
        </Notice>
      )}
      {connections.map(
        ({ name, whyUnfit }) =>
          whyUnfit && (
            <Notice key={name} title={`${name} cannot be used for this`}>
              {whyUnfit}
            </Notice>
          ),
      )}
    </>
  )
}

export function OwnMailSection() {
  return (
    <PageSection title="Mail" description="For invitations, and for members who have forgotten their password.">
      <QueryState query={useQuery(trpc.ownMail.get.queryOptions())}>{(mail) => <MailChoice mail={mail} />}</QueryState>
    </PageSection>
  )
}
