const KEY = 'skein.org'

const PARAM = 'org'

const asked = new URLSearchParams(globalThis.location?.search).get(PARAM)

/** The organization that the link named with which this tab was opened. */
export const linkedOrg = asked !== null && /^[a-z\d-]+$/.test(asked) ? asked : undefined

let current = linkedOrg

/** The organization that every request of this tab names. With no link to say, it is the one that was last looked at. */
export const tabOrg = () => current ?? sessionStorage.getItem(KEY) ?? localStorage.getItem(KEY) ?? ''

/** For the router. Every address names the tab's organization, so that it can be passed on. Pages never see the name. */
export const orgInAddress = {
  input({ url }: { url: URL }) {
    url.searchParams.delete(PARAM)
    return url
  },
  output({ url }: { url: URL }) {
    // An invitation names its own.
    if (current && url.pathname !== '/join') url.searchParams.set(PARAM, current)
    return url
  },
}

export function keepTabIn(slug: string): void {
  current = slug
  const url = orgInAddress.output({ url: new URL(location.href) })
  if (url.href !== location.href) history.replaceState(history.state, '', url)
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
export const openOrg = (slug: string) => location.assign(`/agents?${PARAM}=${slug}`)

/** Loads this same page in another organization. */
export function reopenInOrg(slug: string): void {
  const url = new URL(location.href)
  url.searchParams.set(PARAM, slug)
  location.replace(url)
}
