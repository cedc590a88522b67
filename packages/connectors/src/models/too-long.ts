/** How hosts say that a request does not fit the model's window, in a message or in an error's code. */
const WORDINGS = [
  // OpenAI, Azure, Groq, Cerebras, LiteLLM, llama.cpp
  /context.?(length|window|size).?(has been )?exceed|exceed_context_size/,
  // OpenAI, vLLM, DeepSeek, OpenRouter, Mistral, xAI
  /maximum (context|prompt|model) length/,
  // OpenAI's Responses, Anthropic, llama.cpp, Ollama, LM Studio, Together, SGLang
  /(exceed(s|ed)?|(longer|greater|larger) than) [^.]{0,40}context (length|window|size|limit)/,
  // Anthropic, Bedrock, Ollama, Fireworks
  /(prompt|input) (is )?too long/,
  // Gemini
  /input token count.{0,40} exceeds/,
  // Groq, Cerebras
  /reduce the length of the messages/,
  // LM Studio
  /context (the )?overflows|loaded with (a )?context length of only/,
  // Hugging Face's TGI and TEI, Together
  /`inputs` (tokens \+|must have less than)/,
  // llama.cpp's embeddings
  /too large to process/,
  // Moonshot, Alibaba
  /exceeded model token limit|range of input length should be/,
  // OpenAI's embeddings, and its limit on one message
  /maximum input length|max_tokens_per_request|string_above_max_length/,
]

/** A 413 is about bytes, and fewer messages mend it just as well. A 429 may speak of tokens, and is mended by waiting. */
export function isTooLong(status: number | undefined, said: string): boolean {
  const lowered = said.toLowerCase()
  return status === 413 || (status !== 429 && WORDINGS.some((wording) => wording.test(lowered)))
}
