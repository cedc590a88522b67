import { yamlOf } from '@skein/flow'
import { vi } from 'vitest'

/** The editor's stores as one more tab has them. */
export async function loadEditor() {
  vi.resetModules()
  return {
    ...(await import('../../src/editor/draft/document.ts')),
    ...(await import('../../src/editor/draft/selection.ts')),
    ...(await import('../../src/editor/draft/saving.ts')),
    ...(await import('../../src/editor/draft/typed-yaml.ts')),
    ...(await import('@skein/flow/merge')),
    ...(await import('@skein/flow/edit')),
    ...(await import('@skein/flow/refactor')),
  }
}

let agents = 0
export const serverWith = (draft) => ({ id: `agent-${++agents}`, draft, yaml: null, version: 1 })

/** Opens the draft that `server` holds, over a link that loses each request or answer while `tab.loses` says so. */
export function openTab(editor, server) {
  const visit = new AbortController()
  function loaded() {
    const { draft, yaml, version } = server
    return structuredClone({ draft, yaml: yaml && { text: yamlOf(draft, yaml) }, version })
  }
  editor.discardYaml()
  editor.openDocument({
    slug: server.draft.slug,
    agentId: server.id,
    ...loaded(),
  })
  editor.selectNodes([])
  const ports = {
    load: async () => loaded(),
    async save({ draft, yaml: given, version, isFirstTry }) {
      const yaml = given && !server.isLong ? { text: yamlOf(draft, given) } : given
      if (tab.loses === 'request') throw new Error('No connection')
      if (isFirstTry && version !== server.version) return 'stale'
      if (JSON.stringify([draft, yaml]) !== JSON.stringify([server.draft, server.yaml])) {
        if (version !== server.version) return 'stale'
        server.onSave?.(draft)
        Object.assign(server, { draft: structuredClone(draft), yaml, version: version + 1 })
      }
      if (tab.loses === 'answer') throw new Error('No connection')
      return { version: server.version }
    },
    failureOf: () => 'offline',
    keep: (unsaved) => Object.assign(tab, { kept: structuredClone(unsaved) }),
  }
  const tab = {
    ...editor,
    loses: undefined,
    kept: undefined,
    sync: editor.startSaving(server.version, ports, visit.signal),
    status: () => editor.useSaving.getState().status,
    step: (name) => editor.findStep(editor.getDocument(), name),
    yaml: () => editor.useTypedYaml.getState().typed?.text ?? editor.textOf(editor.getSnapshot()),
    add: (step, at = { x: 0, y: 0 }) => editor.edit((document) => editor.addStep(document, step, at).document),
    rename: (from, to) => editor.edit((document) => editor.renameStep(document, from, to).document ?? document),
    close() {
      visit.abort()
      return tab.sync.close()
    },
  }
  return tab
}
