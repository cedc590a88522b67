export const MEMORY_MB = 64

export type CodeJob = {
  source: string
  /** As JSON text, like the result, but with its large whole numbers as strings behind `mark`. */
  input: string
  mark: string
  timeoutMs: number
  resultBytes: number
}

/** `tooLarge` stands for a result that was not worth copying out of the sandbox. */
export type CodeResult = { json: string | undefined } | { tooLarge: true }

export const timeoutMessage = (timeoutMs: number) => `The code ran for longer than ${timeoutMs} ms`
