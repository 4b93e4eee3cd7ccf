"""Putting files in a browser's storage, as a site's worker leaves them."""

PUT = """async ([base, files]) => {
    const done = (request) => new Promise((ok) => (request.onsuccess = () => ok(request.result)));
    for (const [path, { version, mode, time, text }] of Object.entries(files)) {
        const opening = indexedDB.open(base + path.split("/")[0], version);
        opening.onupgradeneeded = () =>
            opening.result.createObjectStore("FILE_DATA").createIndex("timestamp", "timestamp");
        const database = await done(opening);
        const file = { mode, timestamp: new Date(time), contents: new TextEncoder().encode(text) };
        const store = database.transaction("FILE_DATA", "readwrite").objectStore("FILE_DATA");
        await done(store.put(file, base + path));
        database.close();
    }
}"""


def store(page, site_path, files):
    """`files` is as in tests/records/browser-storage. The page must be on the site's server."""
    page.evaluate(PUT, [f"/monojr{site_path}", files])
