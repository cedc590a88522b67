import type {
  Bindings,
  Database,
  FileValue,
  HttpMethod,
  Json,
  JsonObject,
  Operation,
  ReasoningEffort,
  Reference,
  ReplyForm,
} from '@skein/flow'
import type { CachedTokens } from './journal/events.ts'
import type { Warn } from './journal/warnings.ts'
import type { ValueReader } from './values/reader.ts'

/** The outside world, as one organization's runs see it. A port reports a failure by throwing a `CallError`. */
export interface Ports {
  models: ModelPort
  http: HttpPort
  sandbox: SandboxPort
  mcp: McpPort
  connections: ConnectionPort
  files: FilePort
  knowledge: KnowledgePort
  state: StatePort
  memory: MemoryPort
  history: HistoryPort
  /** Reads the large values that the journal refers to. */
  values: ValueReader
  /** Every secret of the organization. `used` are about to be sent, so a token among them must be current. */
  secrets(used: readonly string[]): Promise<ReadonlyMap<string, string>>
}

export class CallError extends Error {
  readonly code: string
  /** The request may have reached the service, and no answer came. */
  readonly unanswered: boolean
  /** Another try is worth it, as after a 429 or a connection that was reset. `retryAfterMs` is what the service asked. */
  readonly busy?: { retryAfterMs?: number }
  /** The model's provider is overloaded or cannot be reached, which is no fault of this request. */
  readonly isDown: boolean
  /** The model refused the request because its messages do not fit the window. */
  readonly tooLong: boolean
  /** The service works, and turned down this one request, as with a 404. An agent is expected to handle that. */
  readonly turnedDown: boolean
  /** The HTTP reply that reported the failure, with its secrets hidden. */
  readonly reply?: { status: number; body: Json }
  /** What a model's reply cost that came whole and cannot be used. */
  readonly bill?: ModelBill
  /** The first list of `allowedHosts` that lacks the host. */
  readonly refusedBy?: readonly string[]

  constructor(
    code: string,
    message: string,
    details: Partial<
      Pick<CallError, 'unanswered' | 'busy' | 'isDown' | 'tooLong' | 'turnedDown' | 'reply' | 'bill' | 'refusedBy'>
    > = {},
  ) {
    super(message)
    this.code = code
    this.unanswered = details.unanswered ?? false
    this.busy = details.busy
    this.isDown = details.isDown ?? false
    this.turnedDown = details.turnedDown ?? false
    this.reply = details.reply
    this.bill = details.bill
    this.refusedBy = details.refusedBy
    this.tooLong = details.tooLong ?? false
  }
}

/** For a failure after the service took the call, as when its reply is unusable. Sending it again would repeat its effect. */
export const afterAcceptance = (error: unknown): unknown =>
  error instanceof CallError ? new CallError(error.code, error.message, { ...error, unanswered: true }) : error

export type ToolCall = {
  id: string
  name: string
  /** As the model wrote them, which may not be JSON. */
  arguments: string
}

export type Message =
  | { role: 'system'; text: string }
  | { role: 'user'; text: string; files?: FileValue[] }
  | { role: 'assistant'; text: string; toolCalls?: ToolCall[]; providerState?: Json }
  | { role: 'tool'; callId: string; name: string; text: string }

export type ToolSpec = { name: string; description: string; parameters: JsonObject }

export type ModelRequest = {
  /** The organization's name for the model. */
  model: string
  messages: Message[]
  tools: ToolSpec[]
  /** JSON Schema of the final reply. The engine parses and validates the reply itself. */
  outputSchema?: JsonObject
  temperature?: number
  maxOutputTokens?: number
  reasoning?: ReasoningEffort
  /** Another model made some of the calls in `messages`, so they come with no reasoning that this one could check. */
  hasForeignCalls?: boolean
  /** Earlier turns are among the messages, and a refusal with `tooLong` has some left out. */
  hasHistory?: boolean
  /** On a turn of a tool loop that may have several: whether another can follow, which would begin with these messages. */
  toolLoop?: 'may-go-on' | 'ends'
}

export type ModelReply = {
  text: string
  reasoning?: string
  toolCalls: ToolCall[]
  /** The token limit ended the reply. */
  cutOff: boolean
  /** `null` if the provider reported none; `costUsd` is `null` if the model has no price. */
  usage: { inputTokens: number; outputTokens: number; cached?: CachedTokens; costUsd: number | null } | null
  /** Journalled, and handed back with this reply: signatures of thinking blocks and the like. */
  providerState?: Json
  provider: string
  /** The provider's name for the model. */
  modelId: string
}

/** What one answered request used, and whose model answered it. */
export type ModelBill = Pick<ModelReply, 'usage' | 'provider' | 'modelId'>

export interface ModelPort {
  /** One call and one try: the engine runs the tool loop and the retries. `silenceMs` is how long the reply may take to begin. */
  complete(
    request: ModelRequest,
    call: { signal: AbortSignal; onText(delta: string): void; warn: Warn; silenceMs?: number },
  ): Promise<ModelReply>
  /** Left out where no other model may answer. */
  fallbacks?: FallbackPort
}

export interface FallbackPort {
  /** The models that stand in for this one, in order. */
  of(model: string): Promise<string[]>
  /** Now and then one caller is told `isDueForTry`, and finds out for all. `retryAt` is what the provider asked. */
  outageOf(model: string): { reason: string; retryAt: number; isDueForTry: boolean } | undefined
  markDown(model: string, reason: string, retryAfterMs?: number): void
  markUp(model: string): void
}

export type HttpBody =
  | { type: 'json'; value: Json }
  | { type: 'text'; value: string }
  | { type: 'form'; value: [name: string, value: string][] }
  | { type: 'file'; value: FileValue }
  /** A part's `mediaType` replaces a file's own. That of the whole is `multipart/form-data` unless it is given. */
  | { type: 'multipart'; value: [name: string, value: string | FileValue, mediaType?: string][]; mediaType?: string }

export type HttpRequest = {
  method: HttpMethod | 'TRACE'
  /** Complete, with its query. */
  url: string
  /** Names are lower case. */
  headers: Record<string, string>
  body?: HttpBody
  as?: ReplyForm
  /** How long the service may be silent. With 0, until the call is aborted. */
  silenceMs?: number
  /** The `limits.allowedHosts` of every run above the call. Each list must hold the host, on each redirect too. */
  allowedHosts: readonly (readonly string[])[]
  /** An origin that an admin chose, which may be private. A redirect to another is judged as usual. */
  trustedOrigin?: string
  /** With `false`, a redirect is the reply, and has no body. */
  followsRedirects?: boolean
  /** The body of a reply below 400 is not read. */
  skipsBody?: boolean
  /** The limit on the reply's size, if it is not that of a result or a file. */
  replyLimit?: 'requestBytes'
}

/** Any status is a reply. From 400 up, `body` is JSON or text whatever `as` says, and `excerpt` is its start as it was written. */
export type HttpReply = { status: number; headers: Record<string, string>; body: Json; excerpt?: string }

export interface HttpPort {
  /**
   * `redact` hides secrets and warns of them. The port applies it to all that the service sent, and to a file's name and
   * bytes (`redactBytes`) before storing them. An error's message never holds the URL, only its host.
   */
  send(request: HttpRequest, call: HttpCall): Promise<HttpReply>
}

export type HttpCall = {
  signal: AbortSignal
  redact(text: string): string
  redactBytes(bytes: Uint8Array): Uint8Array
  warn: Warn
  /** Told of each part of the reply that is kept. The call fails with whatever it throws. */
  onBytes?(count: number): void
  /** Its author can set `as`, so an error may advise that. */
  choosesForm?: boolean
}

/**
 * Awaits work that comes before anything is sent, such as a turn in a pool or a greeting. A call that is given up
 * meanwhile is known to have had no effect, and this then fails, so release what `work` gave on `signal`.
 */
export type Prepare = <T>(work: Promise<T>) => Promise<T>

export type ConnectionCall = HttpCall &
  Pick<HttpRequest, 'allowedHosts' | 'silenceMs'> & {
    /** For the references in the connection's settings. Secrets and context have their real values. */
    bindings: Bindings
    /** The same on every try of a call that its author marked `idempotent`. */
    idempotencyKey?: string
    prepare: Prepare
  }

/** What a run must know of a connection's settings. */
export type CalleeSettings = {
  references: Reference[]
  credentials: TypedCredential[]
  /** They stand in for variables that its settings did not name yet when the run started. */
  laterVariables: JsonObject
}

/** A connection as it is set up now. */
export type Callee = CalleeSettings & {
  /** A failure is `unanswered` unless it is certain that the service did nothing, or that it refused. */
  send(input: JsonObject, call: ConnectionCall): Promise<JsonObject>
}

export type OperationCallee = Callee & { operation: Operation }

/** Both fail with `connection-error` if there is no such thing any more. */
export interface ConnectionPort {
  operation(connection: string, operation: string): Promise<OperationCallee>
  database(connection: string): Promise<Callee & { database: Database }>
}

export interface SandboxPort {
  /**
   * Runs the body of a function of `input`, and gives what it returns, as JSON. Time in the queue does not count towards
   * `timeoutMs`. Fails with `code-error`, `timeout`, `invalid-output` or `limit-exceeded`. Code that has to give up its
   * thread begins again later, and `onRestart` says that its log so far no longer counts.
   */
  run(
    job: { source: string; input: Json; timeoutMs: number },
    call: { signal: AbortSignal; onLog(line: string): void; onRestart?(): void },
  ): Promise<Json | undefined>
}

export type McpTool = ToolSpec & { readOnly: boolean; idempotent: boolean }

/** A credential that was typed into a server's settings, and what stands in its place where the server repeats it. */
export type TypedCredential = {
  value: string
  label: string
  /** For one that no reply repeats, and that may be a word of the data, as a database's password may. */
  onlyInFailures?: boolean
}

export type McpCall = Pick<ConnectionCall, 'signal' | 'bindings'>

/** An MCP server as a model step uses it. An action reaches the same server through `ConnectionPort`. */
export type McpCallee = CalleeSettings & {
  listTools(call: McpCall): Promise<McpTool[]>
  /** `callKey` is the same when a crash repeats the call. */
  callTool(
    tool: string,
    args: JsonObject,
    call: McpCall & { callKey?: string },
  ): Promise<{ text: string; isError: boolean }>
}

export interface McpPort {
  server(name: string): Promise<McpCallee>
}

export interface FilePort {
  /** The organization's file with this id. */
  find(id: string): Promise<FileValue | undefined>
  readText(id: string, call: { signal: AbortSignal; warn: Warn }): Promise<string>
}

export type Passage = { text: string; source: string; score: number }

/** Runs `embed` as a call of that model in the run, unless a budget is spent. */
export type TrackEmbedding = <T>(model: string, embed: (onBill: (bill: ModelBill) => void) => Promise<T>) => Promise<T>

export interface KnowledgePort {
  search(
    knowledge: string,
    query: string,
    limit: number,
    call: { signal: AbortSignal; track: TrackEmbedding },
  ): Promise<Passage[]>
}

/** A root run that has made pending writes, which last only if it succeeds. With `isPending`, this write is one. */
export type PendingRun = { id: string; isPending: boolean }

/**
 * A write carries `callKey`, which is the same when a crash or a retry repeats the call. A repeat changes nothing and
 * gives the first call's answer.
 */
export interface StatePort {
  /** With `runId`, the pending writes of that root run count. */
  get(agent: string, key: string, runId?: string): Promise<Json>
  /** One that is not pending replaces those of `run` under the key. */
  set(agent: string, key: string, value: Json, callKey: string, run?: PendingRun): Promise<void>
  /** Gives the members that were new, in order, each once. Members compare as `eq` does. */
  addNew(agent: string, key: string, members: Json[], callKey: string, run?: PendingRun): Promise<Json[]>
}

export type MemoryNote = { id: string; text: string }
/** `label` is the scope as a person may see it, with context hidden. */
export type MemoryScope = { agent: string; scope: string; label: string }

export interface MemoryPort {
  save(scope: MemoryScope, text: string, callKey: string): Promise<MemoryNote>
  /** The best matches; for an empty query, the newest notes. */
  search(scope: MemoryScope, query: string): Promise<MemoryNote[]>
  forget(scope: MemoryScope, id: string): Promise<boolean>
}

export type HistoryTurn = { prompt: string; answer: string }
export type SessionRun = { input: JsonObject; output: JsonObject | null; status: string }

/** Both give the last `count`, oldest first. */
export interface HistoryPort {
  /** What the step was asked and answered in the session's other runs. */
  turns(sessionId: string, runId: string, agent: string, step: string, count: number): Promise<HistoryTurn[]>
  /** The session's other root runs that began before this one. */
  runs(sessionId: string, runId: string, count: number): Promise<SessionRun[]>
}
