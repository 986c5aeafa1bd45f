// Files and folders that the player chooses, drops or pastes.

const LARGEST_FILE_MIB = 256;
const LARGEST_FOLDER_MIB = 256;
const MOST_IN_A_FOLDER = 50_000;

/** @typedef {{ name: string, bytes?: Uint8Array, failure?: string, exceeds?: number, files?: OpenedFile[] }} OpenedFile */

/**
 * Every file under a folder, but for hidden ones.
 * @param {FileSystemDirectoryEntry} folder
 * @returns {AsyncGenerator<FileSystemFileEntry>}
 */
async function* filesIn(folder) {
  const reader = folder.createReader();
  for (;;) {
    // A reader gives its entries a batch at a time.
    /** @type {FileSystemEntry[]} */
    const entries = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (!entries.length) return;
    for (const entry of entries.filter(({ name }) => !name.startsWith("."))) {
      if (entry.isDirectory) yield* filesIn(/** @type {FileSystemDirectoryEntry} */ (entry));
      else yield /** @type {FileSystemFileEntry} */ (entry);
    }
  }
}

/**
 * @param {FileSystemDirectoryEntry} folder
 * @returns {Promise<OpenedFile>}
 */
async function readFolder(folder) {
  const name = folder.name;
  /** @type {OpenedFile[]} */
  const files = [];
  let size = 0;
  for await (const entry of filesIn(folder)) {
    /** @type {File} */
    const file = await new Promise((resolve, reject) => entry.file(resolve, reject));
    size += file.size;
    if (size > LARGEST_FOLDER_MIB << 20) return { name, exceeds: LARGEST_FOLDER_MIB };
    if (files.length === MOST_IN_A_FOLDER) return { name, failure: `it has more than ${MOST_IN_A_FOLDER} files` };
    files.push({ name: entry.fullPath.slice(folder.fullPath.length + 1), bytes: new Uint8Array(await file.arrayBuffer()) });
  }
  return { name, files };
}

export class Inbox {
  /** @type {OpenedFile[]} */
  files = [];
  /** Called when a file has been read. */
  onFile = () => {};

  constructor() {
    addEventListener("dragover", (event) => event.preventDefault());
    // The event is stopped here, or eframe would read a dropped file a second time.
    const take = (/** @type {Event} */ event, /** @type {DataTransfer | null} */ data) => {
      if (!data?.files.length) return;
      event.preventDefault();
      event.stopPropagation();
      const entry = data.items[0]?.webkitGetAsEntry();
      void this.#read(data.files[0], entry?.isDirectory ? /** @type {FileSystemDirectoryEntry} */ (entry) : undefined);
    };
    addEventListener("drop", (event) => take(event, event.dataTransfer), { capture: true });
    addEventListener("paste", (event) => take(event, event.clipboardData), { capture: true });
  }

  /** @returns {void} */
  choose() {
    const input = document.createElement("input");
    input.type = "file";
    input.addEventListener("change", () => input.files?.length && void this.#read(input.files[0]));
    input.click();
  }

  /**
   * @param {File} file
   * @param {FileSystemDirectoryEntry} [folder] What the file is, if it is a folder.
   * @returns {Promise<void>}
   */
  async #read(file, folder) {
    try {
      if (folder) this.files.push(await readFolder(folder));
      else if (file.size > LARGEST_FILE_MIB << 20) this.files.push({ name: file.name, exceeds: LARGEST_FILE_MIB });
      else this.files.push({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) });
    } catch (cause) {
      this.files.push({ name: file.name, failure: cause instanceof Error ? cause.message : String(cause) });
    }
    this.onFile();
  }
}
