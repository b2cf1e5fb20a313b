"use server";

import { z } from "zod";
import { channelInput, emailInput, pushSubscriptionInput, quietHoursInput } from "@/lib/contracts/notifications";
import { removeEmail, setEmail } from "@/lib/server/notifications/email-address";
import { setChannel, setChatAlerts, setQuietHours } from "@/lib/server/notifications/preferences";
import { subscribeDevice, unsubscribeDevice } from "@/lib/server/notifications/subscriptions";
import { action } from "@/lib/web/action";
import { once } from "@/lib/web/once";

export const setQuietHoursAction = action(quietHoursInput, setQuietHours);
export const setChannelAction = action(channelInput, setChannel);
export const setChatAlertsAction = action(channelInput.pick({ on: true }), setChatAlerts);
export const subscribeDeviceAction = action(pushSubscriptionInput, subscribeDevice);
export const unsubscribeDeviceAction = action(z.object({}), unsubscribeDevice);
export const setEmailAction = once(action(emailInput, setEmail));
export const removeEmailAction = action(z.object({}), removeEmail);
