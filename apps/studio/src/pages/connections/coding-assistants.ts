import { shellWord } from '../../shared/values/shell-word.ts'

const NAME = 'skein-builder'

type CodingAssistant = {
  label: string
  /** Where the settings go: always a place of the person's own, since they hold the key. */
  place: string
  settings(url: string, authorization: string): string
}

const json = (settings: object) => JSON.stringify(settings, null, 2)

/** Each wants the same address and header in a shape of its own. */
export const CODING_ASSISTANTS = {
  claude: {
    label: 'Claude Code',
    place: 'Run this in a terminal.',
    settings: (url, authorization) =>
      `claude mcp add --transport http ${NAME} ${shellWord(url)} --header ${shellWord(`Authorization: ${authorization}`)}`,
  },
  codex: {
    label: 'Codex',
    place: 'Add this to ~/.codex/config.toml.',
    settings: (url, authorization) =>
      `[mcp_servers.${NAME}]\nurl = "${url}"\nhttp_headers = { Authorization = "${authorization}" }`,
  },
  cursor: {
    label: 'Cursor',
    place: 'Add this to ~/.cursor/mcp.json.',
    settings: (url, Authorization) => json({ mcpServers: { [NAME]: { url, headers: { Authorization } } } }),
  },
  gemini: {
    label: 'Gemini CLI',
    place: 'Add this to ~/.gemini/settings.json.',
    settings: (httpUrl, Authorization) => json({ mcpServers: { [NAME]: { httpUrl, headers: { Authorization } } } }),
  },
  vscode: {
    label: 'VS Code',
    place: 'Add this to the file that the command “MCP: Open User Configuration” opens.',
    settings: (url, Authorization) => json({ servers: { [NAME]: { type: 'http', url, headers: { Authorization } } } }),
  },
} satisfies Record<string, CodingAssistant>

export type CodingAssistantName = keyof typeof CODING_ASSISTANTS
