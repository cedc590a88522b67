/** A value that this process reads once, and again after `forget`. A failed read is not kept. */
export class Cached<T> {
  readonly #read: () => Promise<T>
  #value: Promise<T> | undefined

  constructor(read: () => Promise<T>) {
    this.#read = read
  }

  get(): Promise<T> {
    this.#value ??= this.#read().catch((error) => {
      this.forget()
      throw error
    })
    return this.#value
  }

  /** Call it after the change is committed, or a read in between would bring the old value back. */
  forget(): void {
    this.#value = undefined
  }
}
