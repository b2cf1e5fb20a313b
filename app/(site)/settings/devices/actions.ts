"use server";

import { z } from "zod";
import { endPrivateLink, makeDeviceLink, makePrivateLink } from "@/lib/server/accounts/device-links";
import { action } from "@/lib/web/action";
import { once } from "@/lib/web/once";

export const makeDeviceLinkAction = once(action(z.object({}), makeDeviceLink));

export const makePrivateLinkAction = once(action(z.object({}), makePrivateLink));

export const endPrivateLinkAction = action(z.object({}), endPrivateLink);
