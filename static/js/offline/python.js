// Holds Python in a worker of its own, so that thinking never stops the page.

export class Python {
  /** `copy` says where its files are. */
  constructor(script, copy) {
    this.worker = new Worker(script, { type: "module" });
    this.broken = new Promise((_, fail) => (this.worker.onerror = fail));
    this.stamps = {};
    this.started = this.send({ do: "start", copy });
  }

  async send(message) {
    const { port1, port2 } = new MessageChannel();
    this.worker.postMessage(message, [port2]);
    const answer = await Promise.race([new Promise((done) => (port1.onmessage = ({ data }) => done(data))), this.broken]);
    if (answer.failure) throw new Error(answer.failure);
    return answer.result;
  }

  async answer(asked) {
    await this.started;
    const answer = JSON.parse(await this.send({ do: "answer", message: JSON.stringify({ ...asked, cookies: document.cookie }) }));
    this.stamps = answer.stamps;
    for (const [name, value] of answer.headers) {
      if (name === "Set-Cookie" && !/httponly/i.test(value)) document.cookie = value;
    }
    return answer;
  }

  /** Keeps what it has compiled, so that it starts quickly next time. */
  keepCompiled() {
    return this.send({ do: "keepCompiled" });
  }

  stop() {
    this.worker.terminate();
  }
}
