/** The address of the server for rooms, which the build fills in. It is empty if the site has none. */
declare const ROOM_SERVER: string;
