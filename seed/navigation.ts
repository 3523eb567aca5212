import type { Navigation } from '../schemas/sanity-types';
import type { Seed } from './kit/document';
import { link } from './kit/parts';

export const navigation: Seed<Navigation> = {
  _id: 'navigation',
  _type: 'navigation',
  headerLinks: [
    { _type: 'headerLink', label: 'Home', href: '/home' },
    { _type: 'headerLink', label: 'About us', href: '/about' },
    { _type: 'headerLink', label: 'Services', href: '/services', showsServices: true },
    { _type: 'headerLink', label: 'Awards', href: '/about/founder' },
    { _type: 'headerLink', label: 'Career', href: '/about/career' },
  ],
  headerButton: link('Contact us', '/contact'),
  menuLinks: [
    link('Received a notice?', '/received-a-notice'),
    link('Check what applies to you', '/compliance-check'),
    link('Filing calendar', '/compliance-calendar'),
    link('Insights', '/insights'),
    link('Projects', '/projects'),
  ],
  callLabel: 'Call',
  enquireButton: link('Enquire', '/enquiry'),
  footerText:
    'End-to-end Pollution Control Board liaison and environmental management for industry and real estate.',
  servicesHeading: 'Services',
  linksHeading: 'Company',
  footerLinks: [
    link('About us', '/about'),
    link('Awards', '/about/founder'),
    link('Sustainability', '/about/founder'),
    link('Career', '/about/career'),
    link('Projects', '/projects'),
    link('Insights', '/insights'),
    link('Compliance check', '/compliance-check'),
    link('Filing calendar', '/compliance-calendar'),
    link('Received a notice?', '/received-a-notice'),
    link('Ask for a call back', '/call-back'),
    link('Contact Us', '/contact'),
  ],
  legalLinks: [
    link('Privacy Policy', '/terms/privacy'),
    link('Terms & Conditions', '/terms/terms'),
  ],
  appStore: link('App Store', 'https://example.com/app-store'),
  playStore: link('Google Play', 'https://example.com/google-play'),
  copyright: '© 2025 {name}. All rights reserved.',
  credit: link('Website by Example Agency', 'https://example.com/agency'),
};
