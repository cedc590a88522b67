import type { LucideIcon } from 'lucide-react'
import { useEffect, useLayoutEffect, useRef, useState } from 'react'
import { toast } from 'sonner'
import { matchesShortcut } from './shortcut.ts'

export type Command = {
  id: string
  title: string
  /** Its heading in the palette. */
  group: string
  run(): unknown
  icon?: LucideIcon
  keywords?: string[]
  /** Such as `mod+shift+z`. Of several, the palette shows the first. */
  shortcut?: string | string[]
  /** The shortcut works while typing in a field too. */
  inFields?: boolean
  /** A selector. The shortcut works only while the focus is in such an element, or nowhere. The palette ignores it. */
  within?: string
  /** Only listed: the browser or a component handles the shortcut, as with copy and paste. */
  nativeShortcut?: boolean
  /** Why it cannot run now. A function is asked when needed, which spares its owner a render. */
  disabled?: Reason | (() => Reason)
}
type Reason = string | false | null | undefined

const sources = new Set<{ current: readonly Command[] }>()
const watchers = new Set<() => void>()

function announce() {
  for (const watcher of watchers) watcher()
}

/** Offers commands in the palette and by their shortcuts while the component is mounted. The list needs no memo. */
export function useCommands(commands: readonly Command[]) {
  const source = useRef(commands)
  useLayoutEffect(() => {
    source.current = commands
    sources.add(source)
    announce()
  })
  useLayoutEffect(
    () => () => {
      sources.delete(source)
      announce()
    },
    [],
  )
}

export const currentCommands = () => [...sources].flatMap((source) => source.current)

/** Follows the commands as they come and go, as when a page loads under the open palette. */
export function useCurrentCommands() {
  const [commands, setCommands] = useState(currentCommands)
  useEffect(() => {
    const update = () => setCommands(currentCommands())
    watchers.add(update)
    update()
    return () => void watchers.delete(update)
  }, [])
  return commands
}

export const shortcutsOf = (command: Command) => [command.shortcut ?? []].flat()
export const reasonAgainst = ({ disabled }: Command) => (typeof disabled === 'function' ? disabled() : disabled)

const FIELDS = 'input, textarea, select, [contenteditable="true"], [role="combobox"]'
const OVERLAYS = '[role="dialog"], [role="menu"], [role="listbox"]'

/** A focus that is nowhere counts too. */
export function isFocusWithin(selector: string): boolean {
  const focused = document.activeElement
  return !focused || focused === document.body || focused.closest(selector) !== null
}

export function runShortcut(event: KeyboardEvent) {
  // Autofill sends key events that have no key.
  if (event.defaultPrevented || event.isComposing || !event.key) return
  const target = event.target instanceof Element ? event.target : document.body
  if (target.closest(OVERLAYS)) return
  const typing = target.closest(FIELDS)
  const matching = currentCommands().filter(
    (command) =>
      !command.nativeShortcut &&
      (command.inFields || !typing) &&
      (!command.within || isFocusWithin(command.within)) &&
      shortcutsOf(command).some((shortcut) => matchesShortcut(event, shortcut)),
  )
  const command = matching.findLast((each) => !reasonAgainst(each))
  if (command) {
    event.preventDefault()
    command.run()
  } else if (matching[0] && (event.ctrlKey || event.metaKey)) {
    event.preventDefault()
    toast(reasonAgainst(matching[0]), { id: 'shortcut' })
  }
}
