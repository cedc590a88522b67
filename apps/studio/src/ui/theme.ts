import { create } from 'zustand'
import { persist } from 'zustand/middleware'

export type Theme = 'light' | 'dark'

const systemDark = matchMedia('(prefers-color-scheme: dark)')
const systemTheme = (): Theme => (systemDark.matches ? 'dark' : 'light')

type State = { chosen: Theme | null; system: Theme }

const useThemes = create<State>()(
  persist((): State => ({ chosen: null, system: systemTheme() }), {
    name: 'skein.theme',
    partialize: ({ chosen }) => ({ chosen }),
  }),
)

const themeOf = ({ chosen, system }: State) => chosen ?? system

export const useTheme = () => useThemes(themeOf)

/** Switching back to the system's own theme follows the system again. */
export function toggleTheme() {
  useThemes.setState((state) => {
    const next = themeOf(state) === 'dark' ? 'light' : 'dark'
    return { chosen: next === state.system ? null : next }
  })
}

export function startTheme() {
  const apply = (state: State) => document.documentElement.setAttribute('data-theme', themeOf(state))
  apply(useThemes.getState())
  useThemes.subscribe(apply)
  systemDark.addEventListener('change', () => useThemes.setState({ system: systemTheme() }))
}
