const KEY = 'skein.removed-from'

/** A new page load leaves nothing of the organization on screen or in memory. */
export function leaveAsRemoved(orgName: string): void {
  try {
    sessionStorage.setItem(KEY, orgName)
  } finally {
    location.assign('/')
  }
}

let notice: string | undefined

/** What to tell on the page that is loaded then, and on no later one. */
export function removalNotice(): string | undefined {
  const orgName = sessionStorage.getItem(KEY)
  sessionStorage.removeItem(KEY)
  if (orgName !== null) notice = `You are no longer a member of ${orgName}. An admin there can invite you again.`
  return notice
}

export function forgetRemovalNotice(): void {
  notice = undefined
}
