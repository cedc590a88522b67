const KEY = 'skein.org'

/** A link may name its organization. The name is taken out of the address, since the tab keeps it from then on. */
function linked(): string | null {
  const url = new URL(location.href)
  const slug = url.searchParams.get('org')
  if (slug === null) return null
  url.searchParams.delete('org')
  history.replaceState(history.state, '', url)
  return /^[a-z\d-]+$/.test(slug) ? slug : null
}

let current: string | undefined

/** The organization that every request of this tab names. A new tab starts in the one that was last looked at. */
export function tabOrg(): string {
  current ??= linked() ?? sessionStorage.getItem(KEY) ?? localStorage.getItem(KEY) ?? ''
  return current
}

export function keepTabIn(slug: string): void {
  current = slug
  try {
    sessionStorage.setItem(KEY, slug)
    localStorage.setItem(KEY, slug)
  } catch {
    // With a full store, the tab still keeps to it until it is loaded again.
  }
}

const FIRST_USER_KEY = 'skein.first-user'

let userId = ''
let userPrefix = ''

/** The person whom the tab shows, and every request of it names. Empty until someone is signed in. */
export const tabUser = () => userId

export function keepTabAs(id: string): void {
  const first = localStorage.getItem(FIRST_USER_KEY)
  userId = id
  // The first person's keys have no prefix, so they find what an earlier release stored.
  userPrefix = first === null || first === id ? '' : `${id}:`
  try {
    if (first === null) localStorage.setItem(FIRST_USER_KEY, id)
  } catch {
    // A full store takes no edits either.
  }
}

/** For what the browser stores about an agent: each organization may have one of that name, and each person their edits. */
export const inOrg = (slug: string) => `${userPrefix}${current}/${slug}`

/** A new page load leaves nothing of the former organization in memory. */
export const openOrg = (slug: string) => location.assign(`/agents?org=${slug}`)
