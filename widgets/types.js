// The shapes of what the front end and Python send each other. Only the type checker reads this file.

/**
 * `ScreenJson` in views/base/changes.py.
 * @typedef {object} Screen
 * @property {[string, string][]} regions
 * @property {Record<string, string | number>} data
 * @property {string} lang
 * @property {string} alert
 * @property {string} announce
 * @property {Silence} silence
 * @property {number} stamp
 * @property {boolean} [secret]
 */

/** @typedef {{ waiting: string, gone: string }} Silence What to say when a click gets no answer. */

/** @typedef {Record<string, string>} Drafts The text that is being typed, by field. */

/** @typedef {(action: { do: string, value: string }, at?: string) => void} Send */

/**
 * What we use of anywidget's model. Only a Jupyter host gives it a layout that is a model, and a widget manager.
 * @typedef {object} Model
 * @property {((name: "_view") => Screen) & ((name: "layout") => { comm_live?: boolean } | undefined)} get
 * @property {(event: string, listener: (message: never) => void) => void} on
 * @property {(event: string, listener: (message: never) => void) => void} off
 * @property {(message: object) => void} send
 * @property {{ kernel?: { status: string, connectionStatus: string } | null }} [widget_manager]
 */

export {};
