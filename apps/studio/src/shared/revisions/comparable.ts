import { type AgentDocument, readDocument } from '@skein/flow'
import { isDrawable } from '@skein/flow/edit'

/** A draft with its wrong settings, where it can be drawn. Its sound part alone would show such a step as removed. */
export const comparable = (raw: unknown): AgentDocument => (isDrawable(raw) ? raw : readDocument(raw).document)
