import { queryOptions, useQuery } from '@tanstack/react-query'
import { resumeSession } from './expiry.ts'
import { keepTabAs, keepTabIn, linkedOrg } from './organization.ts'
import { tellOtherTabs } from './other-tabs.ts'
import { queryClient } from './query-client.ts'
import { client, type RouterOutputs } from './trpc.ts'

export type Session = RouterOutputs['auth']['session']

/** The server falls back on one of the person's own organizations, whose agent of the same slug is not what was meant. */
export const isLinkedElsewhere = ({ org }: { org: { slug: string } }) => (linkedOrg ?? org.slug) !== org.slug

function bindTabTo(session: Session): Session {
  if (session.status === 'signed-in' && !isLinkedElsewhere(session)) keepTabIn(session.org.slug)
  if ('user' in session && session.user) {
    keepTabAs(session.user.id)
    tellOtherTabs('signed-in')
  }
  return session
}

/** Asked once. An expiry later on must not replace the page, and the edits on it, by the sign-in form. */
export const sessionQuery = queryOptions({
  queryKey: ['session'],
  queryFn: async () => bindTabTo(await client.auth.session.query()),
  staleTime: 'static',
})

export function setSession(session: Session) {
  queryClient.setQueryData(sessionQuery.queryKey, bindTabTo(session))
  resumeSession()
}

/** The person, organization, rights and limits. Every page is shown to someone signed in. */
export function useSession() {
  const { data } = useQuery(sessionQuery)
  if (data?.status !== 'signed-in') throw new Error('Nobody is signed in')
  return data
}

export async function signOut(thenOpen = '/') {
  await client.auth.signOut.mutate()
  tellOtherTabs('signed-out')
  // A new page load leaves nothing of the organization in memory.
  location.assign(thenOpen)
}
