type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>

/** `shortcut` is modifiers (`mod`, `alt`, `shift`) and a `KeyboardEvent.key`, joined by `+`. */
export function matchesShortcut(press: KeyPress, shortcut: string): boolean {
  const modifiers = shortcut.toLowerCase().split(/\+(?!$)/)
  const key = modifiers.pop() ?? ''
  if (modifiers.includes('mod') !== (press.ctrlKey || press.metaKey)) return false
  if (modifiers.includes('alt') !== press.altKey) return false
  // Whether a sign such as `?` needs Shift depends on the keyboard's layout.
  const isSign = /^[^a-z0-9]$/.test(key)
  if (!isSign && modifiers.includes('shift') !== press.shiftKey) return false
  if (press.key.toLowerCase() === key) return true
  // Shift, Option or a non-Latin layout gave another character: go by the key's place.
  return !/^[a-z]$/i.test(press.key) && press.code.toLowerCase().replace(/^(key|digit)/, '') === key
}
